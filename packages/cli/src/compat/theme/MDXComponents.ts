export { themeComponents as default } from '@octavo/theme/site';
