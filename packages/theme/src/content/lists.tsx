import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '../shared/class-names.ts';

export type StepsProps = ComponentProps<'div'>;
export type FileTreeProps = ComponentProps<'div'>;

/** Sets the `<ol>` in it as steps. */
export function Steps({ className, ...props }: StepsProps): ReactElement {
  return <div className={classNames('oc-steps', className)} {...props} />;
}

/** Sets the `<ul>` in it as files. An item with a list of its own or `data-kind="folder"` is a folder, and `<small>` is a note. */
export function FileTree({ className, ...props }: FileTreeProps): ReactElement {
  return <div className={classNames('oc-file-tree', className)} {...props} />;
}
