import type { ComponentProps, ReactElement, RefObject } from 'react';
import { useTranslate } from '../messages.ts';
import { Icon } from './icon.tsx';

interface FieldProps extends Omit<ComponentProps<'input'>, 'ref'> {
  ref: RefObject<HTMLInputElement | null>;
  query: string;
  onQueryChange: (query: string) => void;
  /** Shows a spinner, if it lasts. */
  busy: boolean;
}

export function Field({ query, onQueryChange, busy, ...input }: FieldProps): ReactElement {
  const t = useTranslate();
  return (
    <div className="oc-search-field" data-busy={busy || undefined}>
      <Icon name="search" />
      <input
        type="search"
        aria-label={t('theme.SearchBar.label', 'Search')}
        placeholder={t('theme.SearchModal.placeholder', 'Search docs')}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={512}
        value={query}
        onChange={(event) => onQueryChange(event.target.value)}
        {...input}
      />
      {query && (
        <button
          type="button"
          className="oc-search-action"
          aria-label={t('theme.SearchModal.searchBox.resetButtonTitle', 'Clear the query')}
          onClick={() => {
            onQueryChange('');
            input.ref.current?.focus();
          }}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
