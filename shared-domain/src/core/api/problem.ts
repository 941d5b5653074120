/** The body of every error answer (RFC 9457). */
export interface Problem {
  type: string;
  title: string;
  status: number;
  /** Fit to show to a person. */
  detail: string;
  /** A stable name for the cause, for programs. */
  code?: string;
}
