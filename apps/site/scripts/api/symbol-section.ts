import { OLDER_MAJORS } from './catalog.ts';
import { blocks, code, heading } from './markup.ts';
import type { ApiMember, ApiSymbol } from './model.ts';
import type { Outline } from './outline.ts';
import { toProse } from './prose.ts';
import { highlight, typeParametersOf } from './signature.ts';
import type { SymbolIndex } from './symbol-index.ts';

/** A default that is short enough for a column of its own. */
const SHORT_DEFAULT = /^\*\*Default:\*\* (`[^`\n]{1,18}`)$/m;

/** Writes one symbol: its signature, its comment and its members. */
export class SymbolSection {
  constructor(
    private readonly symbol: ApiSymbol,
    private readonly outline: Outline,
    private readonly index: SymbolIndex,
  ) {}

  /** Under a heading of the given level. */
  withHeading(level: number): string {
    return blocks(this.heading(level, this.symbol), this.description(), this.members(level + 1));
  }

  /** For the page that has the symbol as its title. */
  asPage(): string {
    return blocks(this.description(), heading(2, 'Members', 'page-members'), this.members(3));
  }

  private heading(level: number, item: ApiMember) {
    return heading(level, item.name, this.outline.ids.get(item));
  }

  private description() {
    const { symbol } = this;
    // A namespace's declaration would repeat its members.
    const signature = symbol.kind !== 'namespace' && this.signature(symbol);
    const entry = symbol.entry !== this.outline.pkg.name && `Import it from ${code(symbol.entry)}.`;
    return blocks(signature, this.prose(symbol), entry);
  }

  private members(level: number) {
    const { kind, members } = this.symbol;
    if (kind !== 'class') return members.length > 0 && this.table(level);
    return blocks(...members.flatMap((item) => [this.heading(level, item), this.signature(item), this.prose(item)]));
  }

  /** The names are headings, so that search leads to a row. HTML, because a cell may hold lists and code. */
  private table(level: number) {
    const { kind, members } = this.symbol;
    const hasDefaults = members.some((item) => SHORT_DEFAULT.test(this.prose(item)));
    const rows = members.map((item) => {
      const prose = this.prose(item);
      const type = this.highlight(item, typeOf(item));
      const isRequired = kind === 'interface' && !item.declaration.includes(`${item.name}?`);
      const value = SHORT_DEFAULT.exec(prose)?.[1];
      const name = blocks(this.heading(level, item), isRequired && hasOptional(members) && '<small>Required</small>');
      const about = blocks(
        type && `<pre class="api-type"><code>${type}</code></pre>`,
        prose.replace(SHORT_DEFAULT, '').trim(),
      );
      return `<tr>${cell(name)}${cell(about, hasDefaults && !value)}${value ? cell(value) : ''}</tr>`;
    });
    const columns = [
      'Name',
      `${kind === 'enum' ? 'Value' : 'Type'} and description`,
      ...(hasDefaults ? ['Default'] : []),
    ];
    const head = `<thead><tr>${columns.map((column) => `<th>${column}</th>`).join('')}</tr></thead>`;
    return ['<table class="api-members">', head, '<tbody>', ...rows, '</tbody></table>'].join('\n');
  }

  private signature(item: ApiMember) {
    const html = this.highlight(item, item.declaration);
    return html && `<figure class="oc-code api-signature"><pre><code>${html}</code></pre></figure>`;
  }

  private highlight(item: ApiMember, source: string) {
    const { symbol, index } = this;
    const { name: packageName } = this.outline.pkg;
    const hidden = [symbol.name, ...typeParametersOf(symbol.declaration), ...typeParametersOf(item.declaration)];
    return highlight(source, (name) => {
      if (hidden.includes(name)) return;
      const used = symbol.uses.find((other) => other.name === name);
      if (used && (used.package === packageName || !(packageName in OLDER_MAJORS)))
        return index.find(name, used.package)?.address;
      // TypeDoc does not report every use. A name of one word may be a type parameter, or the browser's.
      return /[a-z][A-Z]/.test(name) ? index.guess(name, packageName)?.address : undefined;
    });
  }

  private prose({ comment }: ApiMember) {
    return toProse(comment, (name) => this.index.guess(name, this.outline.pkg.name)?.address);
  }
}

const cell = (markdown: string, isWide = false) => `<td${isWide ? ' colspan="2"' : ''}>\n\n${markdown}\n\n</td>`;

const hasOptional = (members: ApiMember[]) => members.some(({ name, declaration }) => declaration.includes(`${name}?`));

/** What a declaration says after the name of its property or constant. A method is left whole. */
const typeOf = ({ declaration }: ApiMember) =>
  declaration.replace(/^(readonly |const )?([\w$]+|'[^']*'|"[^"]*")(\??: | = |$)/, '');
