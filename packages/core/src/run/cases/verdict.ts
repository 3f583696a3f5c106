/** What was found of one expectation. */
export interface Finding {
  passed: boolean;
  /** What was seen, or a judge's reason. */
  detail: string;
  /** The model whose opinion this is. */
  judgedBy?: string;
}

export interface CaseCheck extends Finding {
  /** The expectation, in words. */
  expected: string;
}

/** The output of a case's last step, which decides its expectations. */
export interface CaseVerdict {
  checks: CaseCheck[];
  /** What the graph itself used, without its judges. */
  tokens: number;
}
