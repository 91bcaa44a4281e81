import { hydrate } from '@octavo/layout/client';
import { bundle } from './bundle.ts';

hydrate(bundle);
