export interface FrameLink {
  label: string;
  to: string;
}

/** The links that modules add to the header and the footer. */
export type FrameLinks = Record<'header' | 'footer', readonly FrameLink[]>;
