export { useHydrated as default } from '@octavo/layout';
