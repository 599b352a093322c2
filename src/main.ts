// One bundle serves both entry points, so that they share their chunks.

export async function cli(): Promise<void> {
  await (await import('./cli/main.js')).main();
}

export async function action(): Promise<void> {
  await (await import('./action/main.js')).main();
}
