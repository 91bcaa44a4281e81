import type { ComponentProps, ReactElement, RefObject } from 'react';
import { label } from '../labels.ts';
import { Icon } from './icon.tsx';

interface FieldProps extends Omit<ComponentProps<'input'>, 'ref'> {
  ref: RefObject<HTMLInputElement | null>;
  query: string;
  onQueryChange: (query: string) => void;
  /** Shows a spinner, if it lasts. */
  busy: boolean;
}

export function Field({ query, onQueryChange, busy, ...input }: FieldProps): ReactElement {
  return (
    <div className="oc-search-field" data-busy={busy || undefined}>
      <Icon name="search" />
      <input
        type="search"
        aria-label={label('theme.SearchBar.label')}
        placeholder={label('theme.SearchModal.placeholder')}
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
          aria-label={label('theme.SearchModal.searchBox.resetButtonTitle')}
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
