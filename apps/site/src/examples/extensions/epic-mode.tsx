import { Remirror, useRemirror } from '@remirror/react';
import { useEffect } from 'react';
import { EpicModeExtension, heartEffect } from 'remirror/extensions';

const extensions = () => [
  new EpicModeExtension({ particleEffect: heartEffect, shakeIntensity: 2 }),
];

export default function EpicModeExample() {
  const { manager } = useRemirror({ extensions });

  useEffect(() => {
    const epicMode = manager.getExtension(EpicModeExtension);
    if (matchMedia('(prefers-reduced-motion: reduce)').matches)
      epicMode.setOptions({ active: false });
    // Nothing else ends the extension's animation loop.
    return () => epicMode.setOptions({ active: false });
  }, [manager]);

  return (
    <Remirror
      manager={manager}
      label="Valentine"
      placeholder="Type something."
    />
  );
}
