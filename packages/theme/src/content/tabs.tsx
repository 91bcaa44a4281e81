import {
  Children,
  type ComponentProps,
  createContext,
  isValidElement,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useContext,
  useId,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { classNames } from '../shared/class-names.ts';
import type { RootProps } from '../shared/props.ts';
import { chooseInGroup, useGroupChoice } from './tab-groups.ts';

export interface Tab {
  value: string | number;
  /** The default is the value. */
  label?: ReactNode;
  default?: boolean;
  /** Attributes of the tab's button. */
  attributes?: ComponentProps<'button'>;
}

export interface TabsProps extends RootProps<'div', 'defaultValue'> {
  /** The tabs, in order. Without it they are read from the children's props. */
  values?: readonly Tab[];
  /** Selects a tab. It is ignored when no tab has that value. */
  value?: string;
  /** With null, no tab is selected at first. */
  defaultValue?: string | number | null;
  onValueChange?: (value: string) => void;
  /** Tabs with the same id follow each other. */
  groupId?: string;
  /** Mounts only the selected panel. */
  lazy?: boolean;
  /** Spreads the tabs over the whole width. */
  block?: boolean;
  children?: ReactNode;
}

export interface TabItemProps extends Tab, RootProps<'div'> {
  children?: ReactNode;
}

interface TabsState {
  id: string;
  tabs: readonly Tab[];
  values: string[];
  selected: string | undefined;
  lazy: boolean | undefined;
  groupId: string | undefined;
}

const TabsContext = createContext<TabsState | null>(null);
const InNoscript = createContext(false);

const tabsAmong = (children: ReactNode): Tab[] =>
  Children.toArray(children).flatMap((child) => {
    if (!isValidElement<Partial<TabItemProps>>(child)) return [];
    return child.props.value === undefined ? tabsAmong(child.props.children) : [child.props as Tab];
  });

type Content = Pick<ComponentProps<'div'>, 'id' | 'children' | 'dangerouslySetInnerHTML'>;

const idsIn = (children: ReactNode): string[] =>
  Children.toArray(children).flatMap((child) => {
    if (!isValidElement<Content>(child)) return [];
    const { id, dangerouslySetInnerHTML: html } = child.props;
    const inMarkup = String(html?.__html).match(/(?<= id=")[^"]+/g) ?? [];
    return [id ?? [], inMarkup, typeof child.props.children === 'object' ? idsIn(child.props.children) : []].flat();
  });

function moveFocus(event: KeyboardEvent<HTMLButtonElement>) {
  const tab = event.currentTarget;
  const tabs = Array.from(tab.parentElement?.children ?? []) as HTMLElement[];
  const forward = getComputedStyle(tab).direction === 'rtl' ? -1 : 1;
  const at = tabs.indexOf(tab);
  const index = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
  if (index === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const next = tabs.at(index % tabs.length);
  next?.focus();
  next?.click();
}

export function Tabs({
  values: listed,
  value: asked,
  defaultValue,
  onValueChange,
  groupId,
  lazy,
  block,
  className,
  children,
  ...props
}: TabsProps): ReactElement {
  const id = useId();
  const items = tabsAmong(children);
  const tabs = listed ?? items;
  const values = tabs.map((tab) => String(tab.value));
  const groupChoice = useGroupChoice(groupId);
  const [kept, setKept] = useState<string>();

  // A group may move to a value that these tabs lack. They then stay as they were.
  const wanted = [asked, groupChoice].find((value) => value !== undefined && values.includes(value));
  if (wanted !== undefined && wanted !== kept) setKept(wanted);
  const initial =
    defaultValue === null ? [] : [defaultValue, [...tabs, ...items].find((tab) => tab.default)?.value, values[0]];
  const selected = [wanted, kept, ...initial].map(String).find((value) => values.includes(value));

  function select(value: string, tab: HTMLElement) {
    // Tabs of the same group further up may change their height. The chosen tab must not move away.
    const { top } = tab.getBoundingClientRect();
    flushSync(() => {
      setKept(value);
      if (groupId !== undefined) chooseInGroup(groupId, value);
      onValueChange?.(value);
    });
    scrollBy({ top: tab.getBoundingClientRect().top - top, behavior: 'instant' });
  }

  return (
    <div className={classNames('oc-tabs', className)} {...props}>
      <div role="tablist" data-block={block ? '' : undefined}>
        {tabs.map(({ value, label, attributes }, index) => (
          <button
            key={value}
            {...attributes}
            type="button"
            role="tab"
            id={`${id}t${index}`}
            aria-controls={`${id}p${index}`}
            aria-selected={String(value) === selected}
            tabIndex={String(value) === (selected ?? values[0]) ? 0 : -1}
            onClick={(event) => {
              attributes?.onClick?.(event);
              select(String(value), event.currentTarget);
            }}
            onKeyDown={(event) => {
              attributes?.onKeyDown?.(event);
              moveFocus(event);
            }}
          >
            {label ?? value}
          </button>
        ))}
      </div>
      <TabsContext value={{ id, tabs, values, selected, lazy, groupId }}>{children}</TabsContext>
    </div>
  );
}

export function TabItem({
  value,
  label: _label,
  default: _default,
  attributes: _attributes,
  children,
  ...props
}: TabItemProps): ReactElement {
  const state = useContext(TabsContext);
  const inNoscript = useContext(InNoscript);
  if (!state) return <div {...props}>{children}</div>;
  const index = state.values.indexOf(String(value));
  const hidden = state.selected !== String(value);
  const label = state.tabs[index]?.label;
  return (
    <div
      role="tabpanel"
      id={`${state.id}p${index}`}
      aria-labelledby={`${state.id}t${index}`}
      hidden={hidden}
      data-label={typeof label === 'string' ? label : value}
      data-group={state.groupId}
      // Lets a link to a heading find the panel while its content is not mounted.
      data-ids={hidden && state.lazy ? idsIn(children).join(' ') : undefined}
      {...props}
    >
      {/* React renders what a noscript holds on the server alone, which keeps a lazy panel readable. They cannot nest. */}
      {hidden && state.lazy && !inNoscript ? (
        <noscript>
          <InNoscript value>{children}</InNoscript>
        </noscript>
      ) : (
        children
      )}
    </div>
  );
}
