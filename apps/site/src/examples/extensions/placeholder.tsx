import { Remirror, useRemirror } from '@remirror/react';
import { useState } from 'react';

export default function PlaceholderExample() {
  const { manager } = useRemirror();
  const [replying, setReplying] = useState(false);

  return (
    <>
      <label>
        <input
          type="checkbox"
          checked={replying}
          onChange={(event) => setReplying(event.target.checked)}
        />
        Replying
      </label>
      <Remirror
        manager={manager}
        label="Comment"
        placeholder={replying ? 'Write a reply…' : 'Start a discussion…'}
      />
    </>
  );
}
