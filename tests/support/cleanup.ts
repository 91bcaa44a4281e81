import { afterAll } from 'vitest';
import { removeScratch } from './sites.ts';

afterAll(removeScratch);
