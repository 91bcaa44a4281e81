import { useSlots } from '@octavo/layout';
import { Component, type ReactNode } from 'react';

interface Failure {
  error: Error;
  tryAgain: () => void;
}

interface Props {
  fallback?: (failure: Failure) => ReactNode;
  children?: ReactNode;
}

function DefaultFallback({ error, tryAgain }: Failure) {
  const { Crash } = useSlots();
  return <Crash error={error} causes={[]} retry={tryAgain} />;
}

export default class ErrorBoundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    const failure = { error, tryAgain: () => this.setState({ error: undefined }) };
    return this.props.fallback ? this.props.fallback(failure) : <DefaultFallback {...failure} />;
  }
}
