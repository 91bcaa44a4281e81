import { Component, type ComponentType, type ReactNode } from 'react';
import { causesOf, toError } from '../errors.ts';
import type { CrashProps } from '../slots.ts';

interface Props {
  Crash: ComponentType<CrashProps>;
  /** A new value clears the error. Unlike a key, it remounts nothing that works. */
  subject: unknown;
  children: ReactNode;
}

interface State {
  error?: Error;
  subject?: unknown;
}

export class CrashBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(thrown: unknown): State {
    return { error: toError(thrown) };
  }

  static getDerivedStateFromProps({ subject }: Props, state: State): State | null {
    return subject === state.subject ? null : { subject, error: undefined };
  }

  override render(): ReactNode {
    const { Crash, children } = this.props;
    const { error } = this.state;
    return error ? (
      <Crash error={error} causes={causesOf(error)} retry={() => this.setState({ error: undefined })} />
    ) : (
      children
    );
  }
}
