import { getVersion } from '@remirror/pm/collab';
import { Remirror, useRemirror } from '@remirror/react';
import { useEffect, useState } from 'react';
import type { CollaborationAttributes } from 'remirror/extensions';
import { CollaborationExtension } from 'remirror/extensions';

interface Update {
  version: number;
  steps: object[];
  clientID: number | string;
}

/** Stands in for the server: it keeps the one true order of steps. */
class Authority extends EventTarget {
  readonly steps: object[] = [];

  submit({ version, steps, clientID }: Update) {
    // A client that is behind must first receive what it missed. It then sends again.
    if (version !== this.steps.length) return;
    this.steps.push(...steps.map((step) => ({ ...step, clientID })));
    this.dispatchEvent(new Event('steps'));
  }
}

function Client({ name, authority }: { name: string; authority: Authority }) {
  const { manager, state } = useRemirror({
    extensions: () => [new CollaborationExtension({ clientID: name })],
    content: '<p>Type in either editor.</p>',
    stringHandler: 'html',
  });

  useEffect(() => {
    function receive() {
      const version = getVersion(manager.view.state);
      const steps = authority.steps.slice(
        version,
      ) as CollaborationAttributes['steps'];
      manager.store.commands.sendCollaborationUpdate({ version, steps });
    }
    authority.addEventListener('steps', receive);
    const stopSending = manager
      .getExtension(CollaborationExtension)
      .addHandler('onSendableReceived', ({ jsonSendable }) =>
        authority.submit(jsonSendable),
      );

    return () => {
      stopSending();
      authority.removeEventListener('steps', receive);
    };
  }, [authority, manager]);

  return <Remirror manager={manager} initialContent={state} label={name} />;
}

export default function CollaborationExample() {
  const [authority] = useState(() => new Authority());

  return (
    <>
      <Client name="First editor" authority={authority} />
      <Client name="Second editor" authority={authority} />
    </>
  );
}
