/** One job done two ways on the same data. Each call does `work` units of it. */
export interface Contest {
  job: string;
  /** What `work` counts, in the plural: "sentences", "steps". */
  unit: string;
  work: number;
  /** How often each side is timed, after one warm-up call. */
  rounds: number;
  ours(): Promise<unknown> | void;
  baseline(): Promise<unknown> | void;
  dispose?(): void;
}
