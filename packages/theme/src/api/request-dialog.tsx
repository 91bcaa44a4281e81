import type { APIRequest } from '@octavo/manifest';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslate } from '../shared/messages.tsx';
import { Spinner } from '../status/spinner.tsx';
import { type Draft, type Secrets, serverOf, toRequest, urlOf } from './draft.ts';
import { type Outcome, OutcomeView, send } from './outcome.tsx';
import { RequestForm } from './request-form.tsx';

interface RequestDialogProps {
  request: APIRequest;
  /** The dialog opens whenever this changes, with what was typed before. */
  openings: number;
}

/** What passes from one operation of an API to the next. It is kept here and nowhere else. */
const remembered = new Map<string, { secrets: Secrets; servers: string; draft: Draft }>();

/** Keeps the choice of server along with the credentials, so that those for a sandbox do not go to production. */
function firstDraft({ api, servers }: APIRequest): Draft {
  const last = remembered.get(api);
  const kept = last?.servers === JSON.stringify(servers) ? last.draft : undefined;
  const texts = Object.entries(kept?.texts ?? {}).filter(([key]) => /^(server|address)/.test(key));
  return { server: kept?.server ?? 0, security: 0, body: 0, texts: Object.fromEntries(texts), files: {} };
}

const masked = (secrets: Secrets) =>
  Object.fromEntries(Object.entries(secrets).map(([key, secret]) => [key, secret && '***']));

export default function RequestDialog({ request, openings }: RequestDialogProps): ReactElement {
  const t = useTranslate();
  const dialog = useRef<HTMLDialogElement>(null);
  const result = useRef<HTMLElement>(null);
  const [draft, setDraft] = useState(() => firstDraft(request));
  const [secrets, setSecrets] = useState<Secrets>(remembered.get(request.api)?.secrets ?? {});
  const [sending, setSending] = useState<AbortController>();
  const [outcome, setOutcome] = useState<Outcome>();
  const server = serverOf(request, draft);

  useEffect(() => {
    if (openings > 0 && !dialog.current?.open) dialog.current?.showModal();
  }, [openings]);
  useEffect(() => {
    remembered.set(request.api, { secrets, draft, servers: JSON.stringify(request.servers) });
  }, [request, secrets, draft]);
  useEffect(() => () => sending?.abort(), [sending]);

  async function submit() {
    if (!server || sending) return;
    const controller = new AbortController();
    setSending(controller);
    setOutcome(undefined);
    // On a narrow screen it lies below the fields.
    result.current?.scrollIntoView({ block: 'nearest' });
    const answer = await send(toRequest(server, request, draft, secrets), controller.signal);
    if (controller.signal.aborted) return;
    setOutcome(answer);
    setSending(undefined);
  }

  return createPortal(
    <dialog
      ref={dialog}
      className="oc-api-dialog"
      aria-label={t('octavo.api.tryIt', 'Try it')}
      onClose={() => setSending(undefined)}
    >
      <form
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <header>
          <button
            type="button"
            className="oc-icon-button oc-close"
            aria-label={t('octavo.api.close', 'Close')}
            onClick={() => dialog.current?.close()}
          />
          <p className="oc-api-address">
            <span className={`oc-api-method oc-api-${request.method.toLowerCase()}`}>{request.method}</span>{' '}
            <code className="oc-api-path">
              {server ? urlOf(server, request, draft, masked(secrets)) : request.path}
            </code>
          </p>
          <button type="submit" className="oc-api-try" disabled={!server} aria-disabled={!!sending}>
            {t('octavo.api.send', 'Send')}
          </button>
        </header>
        <div>
          <RequestForm
            request={request}
            draft={draft}
            onChange={(change) => setDraft({ ...draft, ...change })}
            secrets={secrets}
            onSecret={(key, secret) => setSecrets({ ...secrets, [key]: secret })}
          />
          <section ref={result} aria-label={t('octavo.api.response', 'Response')} aria-live="polite">
            {outcome && <OutcomeView outcome={outcome} />}
            {sending && (
              <div className="oc-api-waiting">
                <Spinner />
                <button type="button" className="oc-button" onClick={() => setSending(undefined)}>
                  {t('octavo.api.cancel', 'Cancel')}
                </button>
              </div>
            )}
            {!outcome && !sending && (
              <p className="oc-api-waiting">{t('octavo.api.notSent', 'Nothing is sent until you press Send.')}</p>
            )}
          </section>
        </div>
      </form>
    </dialog>,
    document.body,
  );
}
