const inBrowser = typeof document !== 'undefined';

type Ability = 'canUseDOM' | 'canUseEventListeners' | 'canUseIntersectionObserver' | 'canUseViewport';

const ExecutionEnvironment: Record<Ability, boolean> = {
  canUseDOM: inBrowser,
  canUseEventListeners: inBrowser,
  canUseIntersectionObserver: inBrowser,
  canUseViewport: inBrowser,
};

export default ExecutionEnvironment;
