import type { Site } from '@octavo/manifest';
import { type Assets, createDocumentWriter } from './document.ts';

export type { Bundle, ModuleLoader } from '../view.ts';
export type { Assets, PageAssets } from './document.ts';
export { contentSecurityPolicy } from './policy.ts';
export { createRenderer, type Renderer, type RendererOptions } from './renderer.tsx';
export type { SlotVariants } from './shared-slots.tsx';

/** A document with no page in it, for `startPreview`. It serves every address. */
export function renderEmptyDocument(site: Site, assets: Assets): string {
  return createDocumentWriter(site, assets)({}).join('');
}
export { slotModuleOf } from '../view.ts';
