export interface RunOptions {
  readonly cwd?: string;
  /** Added to this process's own environment. */
  readonly env?: Readonly<Record<string, string>>;
  readonly input?: string | Uint8Array;
  /** Standard input from a file, for what is too big to hold in memory. */
  readonly inputFile?: string;
  /** Ends the process and its children. */
  readonly signal?: AbortSignal;
  /** Each line of standard output and standard error, as it comes. */
  readonly onLine?: (line: string) => void;
}

export interface RunResult {
  /** 127 if the program is missing; 128 plus the signal's number if it was killed. */
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Processes {
  /** Runs a program with no shell in between. A failure is a status, never a rejection. */
  run(program: string, args: readonly string[], options?: RunOptions): Promise<RunResult>;
}

/** Paths of files. Without them, the machine's own are used. */
export interface SshCredentials {
  readonly keyFile?: string;
  readonly knownHostsFile?: string;
}
