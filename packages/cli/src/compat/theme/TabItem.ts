export { TabItem as default } from '@octavo/theme';
