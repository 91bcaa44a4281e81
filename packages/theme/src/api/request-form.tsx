import type { APIBody, APICredential, APIField, APIRequest } from '@octavo/manifest';
import { type ReactElement, type ReactNode, useId } from 'react';
import { useTranslate } from '../shared/messages.tsx';
import {
  address,
  type Draft,
  isBasic,
  isSendable,
  keyOf,
  type Secrets,
  secretKey,
  serverOf,
  textIn,
  wholeBody,
} from './draft.ts';

interface DraftProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

interface RequestFormProps extends DraftProps {
  request: APIRequest;
  secrets: Secrets;
  onSecret: (key: string, value: string) => void;
}

const AS_TYPED = { autoCapitalize: 'off', autoComplete: 'off', autoCorrect: 'off', spellCheck: false, dir: 'ltr' };

interface RowProps {
  label: ReactNode;
  required?: boolean;
  /** It holds a whole body. */
  whole?: boolean;
  problem?: string | false;
  children: (attributes: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

function Row({ label, required, whole, problem, children }: RowProps) {
  const t = useTranslate();
  const id = useId();
  return (
    <div className="oc-api-input" data-whole={whole || undefined}>
      <div>
        <label htmlFor={id}>{label}</label>{' '}
        {required && <span className="oc-api-flag oc-api-required">{t('octavo.api.required', 'required')}</span>}
      </div>
      {children({ id, 'aria-describedby': problem ? `${id}p` : undefined })}
      {problem && <small id={`${id}p`}>{problem}</small>}
    </div>
  );
}

function Choice(props: { label: string; options: string[]; value?: number; onChange: (index: number) => void }) {
  const { label, options, value, onChange } = props;
  if (options.length < 2) return null;
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.selectedIndex)}>
      {[...options.entries()].map(([index, option]) => (
        <option key={index} value={index}>
          {option}
        </option>
      ))}
    </select>
  );
}

function isJson(text: string) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

interface InputProps extends DraftProps {
  group: string;
  field: APIField;
  label?: string;
  problem?: string | false;
  /** For the text of a whole body. */
  kind?: APIBody['kind'];
}

function Input({ draft, onChange, group, field, label, problem, kind }: InputProps) {
  const t = useTranslate();
  const key = keyOf(group, field);
  const value = textIn(draft, group, field);
  const isBadJson = (kind === 'json' || field.type === 'object') && value !== '' && !isJson(value);
  const typed = {
    value,
    // An API may well be tried without what it requires, but a path cannot be made without it.
    required: field.in === 'path' || group.startsWith('server'),
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({ texts: { ...draft.texts, [key]: target.value } }),
  };
  return (
    <Row
      label={label ?? <code>{field.name}</code>}
      required={field.required && !label}
      whole={!!kind}
      problem={problem ?? (isBadJson && t('octavo.api.invalidJson', 'This is not valid JSON.'))}
    >
      {(attributes) => {
        if (field.type === 'file') {
          const choose = (files: FileList | null) => onChange({ files: { ...draft.files, [key]: [...(files ?? [])] } });
          return (
            <input
              key={key}
              {...attributes}
              type="file"
              multiple={!kind}
              onChange={({ target }) => choose(target.files)}
            />
          );
        }
        if (field.enum) {
          return (
            <select {...attributes} {...typed}>
              {[...new Set(['', ...field.enum, value])].map((option) => (
                <option key={option} value={option}>
                  {option}
                </option>
              ))}
            </select>
          );
        }
        if (kind || field.type === 'object' || field.value?.includes('\n')) {
          return (
            <textarea {...attributes} {...typed} {...AS_TYPED} rows={Math.min(value.split('\n').length + 1, 18)} />
          );
        }
        return <input {...attributes} {...typed} {...AS_TYPED} placeholder={field.type && '["a", "b"]'} />;
      }}
    </Row>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

function Server({ request, ...props }: DraftProps & { request: APIRequest }) {
  const t = useTranslate();
  const { draft, onChange } = props;
  const server = request.servers[draft.server] ?? { url: '/' };
  const title = t('octavo.api.server', 'Server');
  const problem = !serverOf(request, draft) && t('octavo.api.invalidServer', 'This is not an http or https address.');
  return (
    <Group title={title}>
      <Choice
        label={title}
        options={request.servers.map(({ url }) => url)}
        value={draft.server}
        onChange={(index) => onChange({ server: index })}
      />
      <Input
        {...props}
        group="address"
        field={address(server)}
        label={t('octavo.api.address', 'Address')}
        problem={problem}
      />
      {server.variables?.map((field) => (
        <Input key={field.name} {...props} group={`server${draft.server}`} field={field} />
      ))}
    </Group>
  );
}

function Credentials({ request: { security = [] }, draft, onChange, secrets, onSecret }: RequestFormProps) {
  const t = useTranslate();
  const title = t('octavo.api.authentication', 'Authentication');
  const names = security.map(
    (all) => all.map(({ scheme }) => scheme).join(' + ') || t('octavo.api.anonymous', 'No credentials'),
  );
  const row = (credential: APICredential, part: 'secret' | 'user', label: ReactNode) => {
    const key = secretKey(credential, part);
    return (
      <Row key={key} label={label}>
        {(attributes) => (
          <input
            {...attributes}
            {...AS_TYPED}
            type={part === 'secret' ? 'password' : 'text'}
            value={secrets[key] ?? ''}
            onChange={({ target }) => onSecret(key, target.value)}
          />
        )}
      </Row>
    );
  };
  if (security.flat().length === 0) return null;
  return (
    <Group title={title}>
      <Choice
        label={title}
        options={names}
        value={draft.security}
        onChange={(index) => onChange({ security: index })}
      />
      {security[draft.security]
        ?.filter(isSendable)
        .flatMap((credential) =>
          isBasic(credential)
            ? [
                row(credential, 'user', t('octavo.api.username', 'Username')),
                row(credential, 'secret', t('octavo.api.password', 'Password')),
              ]
            : row(credential, 'secret', <code>{credential.prefix?.trim() ?? credential.name}</code>),
        )}
      <p>
        {t(
          'octavo.api.credentialsNote',
          'Credentials are not stored. They are forgotten when you reload or leave this site.',
        )}
      </p>
    </Group>
  );
}

function Body({ bodies, ...props }: DraftProps & { bodies: APIBody[] }) {
  const t = useTranslate();
  const { draft, onChange } = props;
  const body = bodies[draft.body];
  if (!body) return null;
  const group = `body${draft.body}`;
  const { examples = [] } = body;
  const showExample = (index: number) =>
    onChange({ texts: { ...draft.texts, [keyOf(group, wholeBody(body))]: examples[index]?.text ?? '' } });
  return (
    <Group title={t('octavo.api.requestBody', 'Request body')}>
      <Choice
        label={t('octavo.api.mediaType', 'Media type')}
        options={bodies.map(({ mediaType }) => mediaType)}
        value={draft.body}
        onChange={(index) => onChange({ body: index })}
      />
      <Choice
        key={group}
        label={t('octavo.api.example', 'Example')}
        options={examples.map(({ label = '' }) => label)}
        onChange={showExample}
      />
      {body.kind === 'form' || body.kind === 'multipart' ? (
        body.fields?.map((field) => <Input key={field.name} {...props} group={group} field={field} />)
      ) : (
        <Input {...props} group={group} field={wholeBody(body)} kind={body.kind} />
      )}
    </Group>
  );
}

export function RequestForm(props: RequestFormProps): ReactElement {
  const t = useTranslate();
  const { request, draft, onChange } = props;
  const { parameters = [], security = [], bodies } = request;
  const titles = {
    path: t('octavo.api.pathParameters', 'Path parameters'),
    query: t('octavo.api.queryParameters', 'Query parameters'),
    header: t('octavo.api.headerParameters', 'Headers'),
  };
  const unsendable = [...parameters, ...(security[draft.security] ?? [])]
    .filter((each) => !isSendable(each))
    .map((each) => (each.in === 'cookie' ? `Cookie: ${each.name}` : each.name));
  return (
    <div className="oc-api-inputs">
      <Server request={request} draft={draft} onChange={onChange} />
      <Credentials {...props} />
      {Object.entries(titles).map(([place, title]) => {
        const fields = parameters.filter((field) => field.in === place && isSendable(field));
        return (
          fields.length > 0 && (
            <Group key={place} title={title}>
              {fields.map((field) => (
                <Input key={field.name} draft={draft} onChange={onChange} group="parameter" field={field} />
              ))}
            </Group>
          )
        );
      })}
      {unsendable.length > 0 && (
        <p>
          {t('octavo.api.unsendable', 'Browsers do not let a page send {names}. Use a code sample for that.', {
            names: unsendable.join(', '),
          })}
        </p>
      )}
      {bodies && request.method !== 'HEAD' && <Body bodies={bodies} draft={draft} onChange={onChange} />}
    </div>
  );
}
