export { Fragment as default } from 'react';
