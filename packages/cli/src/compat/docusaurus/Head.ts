export { Head as default } from '@octavo/layout';
