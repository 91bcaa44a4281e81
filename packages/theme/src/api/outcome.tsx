import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { CodeBlock } from '../content/code-block.tsx';
import { useTranslate } from '../shared/messages.tsx';

const DURATION = { style: 'unit', unit: 'millisecond' } as const;

export type Outcome =
  | { request: Request; response?: undefined }
  | { request: Request; response: Response; body: Blob; text: string | undefined; milliseconds: number };

/** A longer response is offered as a file. */
const MAX_SHOWN_BYTES = 500_000;

/** Sends a request. A failure has no cause that a page may know. */
export async function send(request: Request, signal: AbortSignal): Promise<Outcome> {
  const start = performance.now();
  try {
    // With any options, fetch would reset the request's referrer policy.
    const response = await fetch(request, { signal, referrerPolicy: request.referrerPolicy });
    const body = await response.blob();
    const milliseconds = Math.round(performance.now() - start);
    const text = body.size <= MAX_SHOWN_BYTES ? await body.text() : undefined;
    const isBinary = text?.includes('\0') || (text?.includes('\uFFFD') && !/^text|json|xml/.test(body.type));
    return { request, response, body, milliseconds, text: isBinary ? undefined : text };
  } catch {
    return { request };
  }
}

const JSON_TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|[[{]\s*[\]}]|[[\]{},]|[^\s"[\]{},]+/g;

/** Indents and highlights JSON token by token, since parsing would change long numbers. */
function formatJson(text: string): ReactNode {
  let depth = 0;
  const margin = (change: number) => {
    depth = Math.max(0, depth + change);
    return `\n${'  '.repeat(Math.min(depth, 40))}`;
  };
  return Array.from(text.matchAll(JSON_TOKEN), ({ 0: token, 1: string, 2: colon, index }) => {
    if (token === '{' || token === '[') return token + margin(1);
    if (token === '}' || token === ']') return margin(-1) + token;
    if (token === ',') return token + margin(0);
    if (/^[[{]/.test(token)) return token.replace(/\s/g, '');
    const className = colon ? 'tp' : string ? 'ts' : 'tn';
    return [
      <span key={index} className={className}>
        {string ?? token}
      </span>,
      colon && ': ',
    ];
  });
}

function Download({ body }: { body: Blob }) {
  const t = useTranslate();
  const [href, setHref] = useState<string>();
  useEffect(() => {
    // Under its own type, a response that is HTML could be opened as a page of this site.
    const url = URL.createObjectURL(new Blob([body], { type: 'application/octet-stream' }));
    setHref(url);
    return () => URL.revokeObjectURL(url);
  }, [body]);
  return (
    <a href={href} download={`response.${/\/(?:.+\+)?(\w{2,4})(?:;|$)/.exec(body.type)?.[1] ?? 'bin'}`}>
      {t('octavo.api.download', 'Save the response')}
    </a>
  );
}

function Failure({ request }: { request: Request }) {
  const t = useTranslate();
  const { origin, protocol, hostname } = new URL(request.url);
  const isMixed =
    location.protocol === 'https:' && protocol === 'http:' && !/^(localhost|127\.|\[::1\])/.test(hostname);
  const names = [...request.headers.keys()].join(', ');
  const needed = [
    `Access-Control-Allow-Origin: ${location.origin}`,
    `Access-Control-Allow-Methods: ${request.method}`,
    names && `Access-Control-Allow-Headers: ${names}`,
  ];
  return (
    <div className="oc-admonition" data-type="danger">
      <p>
        <strong>
          {t('octavo.api.noAnswer', 'The browser got no answer from {server} that it may show.', { server: origin })}
        </strong>
      </p>
      {isMixed && (
        <p>{t('octavo.api.mixedContent', 'A page that is served over HTTPS may not call a server over HTTP.')}</p>
      )}
      {!isMixed && origin !== location.origin && (
        <>
          <p>
            {t(
              'octavo.api.cors',
              'Either the server cannot be reached, or it does not allow requests from this site (CORS). For that it must answer, also to OPTIONS, with these headers. The request may have arrived all the same. The code samples are not subject to CORS.',
            )}
          </p>
          <CodeBlock code={needed.filter(Boolean).join('\n')} />
        </>
      )}
    </div>
  );
}

export function OutcomeView({ outcome }: { outcome: Outcome }): ReactElement {
  const t = useTranslate();
  if (!outcome.response) return <Failure request={outcome.request} />;
  const { response, body, text, milliseconds } = outcome;
  if (response.type === 'opaqueredirect') {
    return (
      <p>
        {t(
          'octavo.api.redirected',
          'The server answered with a redirect. It was not followed, so that the request goes nowhere else.',
        )}
      </p>
    );
  }
  const headers = Array.from(response.headers, (header) => header.join(': ')).join('\n');
  const isJson = body.type.includes('json') && /^\s*[[{]/.test(text ?? '');
  return (
    <>
      <p className="oc-api-result" dir="ltr">
        <span className={`oc-api-status oc-api-s${Math.floor(response.status / 100)}`}>{response.status}</span>{' '}
        {response.statusText} <small>{milliseconds.toLocaleString(undefined, DURATION)}</small>
      </p>
      <div aria-live="off">
        {text === undefined && <Download body={body} />}
        {text && <CodeBlock language={isJson ? 'json' : 'text'}>{isJson ? formatJson(text) : text}</CodeBlock>}
        {headers && <CodeBlock title={t('octavo.api.headerParameters', 'Headers')} code={headers} />}
      </div>
    </>
  );
}
