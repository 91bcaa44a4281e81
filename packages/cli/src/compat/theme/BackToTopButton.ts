export { default } from '../docusaurus/Noop.ts';
