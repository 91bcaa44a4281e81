// What a reader has entered, and the HTTP request that it makes.
import type { APIBody, APICredential, APIField, APIRequest, APIServer } from '@octavo/manifest';
import { encode, IN_URL, inHeader, inPath, PRINTABLE, pairsOf, parse, textOf } from './styles.ts';

export interface Draft {
  /** Indexes into the lists of the request. */
  server: number;
  security: number;
  body: number;
  /** What has been typed in the place of an example, by `keyOf`. */
  texts: Record<string, string>;
  files: Record<string, File[]>;
}

/** By `secretKey`. */
export type Secrets = Readonly<Record<string, string>>;

export const keyOf = (group: string, { name, in: place }: APIField): string => `${group} ${place ?? ''} ${name}`;
export const secretKey = ({ scheme }: APICredential, part: 'secret' | 'user' = 'secret'): string => `${part} ${scheme}`;
export const isBasic = ({ prefix }: APICredential): boolean => prefix === 'Basic ';

export const textIn = (draft: Draft, group: string, field: APIField): string =>
  draft.texts[keyOf(group, field)] ?? field.value ?? '';

/** The text of a body, or the server's address, as a field. */
export const wholeBody = (body: APIBody): APIField => ({
  name: body.mediaType,
  type: body.kind === 'file' ? 'file' : undefined,
  value: body.examples?.[0]?.text,
});
export const address = (server: APIServer): APIField => ({ name: server.url, value: server.url, required: true });

/** A page cannot set cookies, nor headers such as Host. */
export function isSendable({ in: place, name }: APIField | APICredential): boolean {
  if (place !== 'header') return place !== 'cookie';
  return new Request(location.href, { headers: [[name, '1']] }).headers.has(name);
}

/** Puts values, which are encoded already, in the place of each {name}, and encodes the rest. */
const fill = (template: string, values: Map<string, string>) =>
  template
    .split(/(\{[^{}]+\})/)
    .map((part, index) => (index % 2 ? (values.get(part.slice(1, -1)) ?? part) : encode(part, IN_URL)))
    .join('');

function filled(draft: Draft, group: string, fields: APIField[] = []) {
  return fields.flatMap((field) => {
    const text = textIn(draft, group, field);
    return text ? [{ field, value: parse(field, text) }] : [];
  });
}

/** Absent if it is no address on the web. */
export function serverOf(request: APIRequest, draft: Draft): URL | undefined {
  const server = request.servers[draft.server] ?? { url: '/' };
  const variables = filled(draft, `server${draft.server}`, server.variables);
  const values = new Map(variables.map(({ field, value }) => [field.name, encode(textOf(value), IN_URL)]));
  const written = fill(textIn(draft, 'address', address(server)).trim(), values);
  const hasBareHost = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(written);
  try {
    const url = new URL(hasBareHost ? `https://${written}` : written, location.origin);
    return /^https?:$/.test(url.protocol) && !url.username ? url : undefined;
  } catch {
    return undefined;
  }
}

const credentialsOf = (request: APIRequest, draft: Draft) => request.security?.[draft.security] ?? [];

export function urlOf(server: URL, request: APIRequest, draft: Draft, secrets: Secrets): string {
  const parameters = filled(draft, 'parameter', request.parameters);
  const inPlace = (place: string) => parameters.filter(({ field }) => field.in === place);
  const values = new Map(inPlace('path').map(({ field, value }) => [field.name, inPath(field, value)]));
  const query = inPlace('query').flatMap(({ field, value }) => pairsOf(field, value));
  for (const credential of credentialsOf(request, draft)) {
    const secret = secrets[secretKey(credential)]?.trim();
    if (secret && credential.in === 'query') query.push(`${encode(credential.name)}=${encode(secret, /\*/)}`);
  }
  // The origin and a slash come first, so that no path can lead to another host.
  const url = `${server.origin}${server.pathname.replace(/\/+$/, '')}/${fill(request.path.replace(/^\//, ''), values)}`;
  return query.length ? `${url}${url.includes('?') ? '&' : '?'}${query.join('&')}` : url;
}

function authorization(credential: APICredential, secrets: Secrets) {
  const { prefix = '' } = credential;
  const secret = secrets[secretKey(credential)] ?? '';
  const user = secrets[secretKey(credential, 'user')] ?? '';
  if (isBasic(credential) && user + secret) {
    return prefix + btoa(String.fromCodePoint(...new TextEncoder().encode(`${user}:${secret}`)));
  }
  // A token is often pasted with its prefix.
  const bare = secret.toLowerCase().startsWith(prefix.toLowerCase()) ? secret.slice(prefix.length) : secret;
  return bare.trim() && prefix + encode(bare.trim(), PRINTABLE);
}

function bodyOf(body: APIBody, draft: Draft): BodyInit | undefined {
  const group = `body${draft.body}`;
  if (body.kind === 'file') return draft.files[keyOf(group, wholeBody(body))]?.[0];
  if (body.kind === 'json' || body.kind === 'text') return textIn(draft, group, wholeBody(body)) || undefined;
  if (body.kind === 'form') {
    return filled(draft, group, body.fields)
      .flatMap(({ field, value }) => pairsOf(field, value))
      .join('&');
  }
  const form = new FormData();
  for (const field of body.fields ?? []) {
    for (const file of draft.files[keyOf(group, field)] ?? []) {
      form.append(field.name, field.contentType ? file.slice(0, file.size, field.contentType) : file, file.name);
    }
    for (const { value } of filled(draft, group, [field])) {
      if (field.contentType) form.append(field.name, new Blob([textOf(value)], { type: field.contentType }));
      else for (const item of [value].flat()) form.append(field.name, textOf(item));
    }
  }
  return form;
}

export function toRequest(server: URL, request: APIRequest, draft: Draft, secrets: Secrets): Request {
  const headers = new Headers();
  for (const { field, value } of filled(draft, 'parameter', request.parameters)) {
    if (field.in === 'header') headers.set(field.name, inHeader(field, value));
  }
  for (const credential of credentialsOf(request, draft)) {
    const value = authorization(credential, secrets);
    if (value && credential.in === 'header') headers.set(credential.name, value);
  }
  const described = request.method === 'HEAD' ? undefined : request.bodies?.[draft.body];
  const body = described && bodyOf(described, draft);
  if (body instanceof FormData) headers.delete('Content-Type');
  else if (described && body !== undefined) headers.set('Content-Type', described.mediaType);
  return new Request(urlOf(server, request, draft, secrets), {
    method: request.method,
    headers,
    body,
    // Nothing of the reader's goes along that the form does not show, and nothing goes to another address.
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    redirect: 'manual',
    cache: 'no-store',
  });
}
