import { PageError } from '@aerodeck/shared-domain/contract';
import { Component, type ReactNode } from 'react';
import { ErrorPage } from '../pages/error-page';

interface Props {
  /** A page error is cleared when this changes. */
  address: string;
  /** Shows nothing in place of the error page. */
  silent: boolean;
  /** Shows a crash and stays, so that Fast Refresh can bring the mended code. */
  inDevelopment: boolean;
  onCrash(error: unknown): void;
  children: ReactNode;
}

interface State {
  address: string;
  caught?: { error: unknown };
}

/** Tells a page that refuses its address from a module that is broken. */
export class RegionBoundary extends Component<Props, State> {
  override state: State = { address: this.props.address };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { caught: { error } };
  }

  static getDerivedStateFromProps({ address }: Props, state: State): State | null {
    return address === state.address ? null : { address, caught: undefined };
  }

  override componentDidCatch(error: unknown): void {
    if (!(error instanceof PageError || this.props.inDevelopment)) this.props.onCrash(error);
  }

  override render(): ReactNode {
    const { caught } = this.state;
    if (!caught) return this.props.children;
    const { error } = caught;
    const { silent, inDevelopment } = this.props;
    if (error instanceof PageError) return !silent && <ErrorPage message={error.message} />;
    return inDevelopment && <ErrorPage message={String(error)} />;
  }
}

/** For React's root. A page error is an answer to the visitor, not a fault to log. */
export function onCaughtError(error: unknown): void {
  if (!(error instanceof PageError)) console.error(error);
}
