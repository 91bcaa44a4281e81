import { Remirror, useRemirror } from '@remirror/react';
import { useEffect, useState } from 'react';
import { EpicModeExtension, heartEffect } from 'remirror/extensions';

export default function EpicModeExample() {
  // The extension never removes its canvas, so it gets a holder that we can.
  const [holder] = useState(() => document.createElement('div'));
  const { manager } = useRemirror({
    extensions: () => [
      new EpicModeExtension({
        particleEffect: heartEffect,
        shakeIntensity: 2,
        active: !matchMedia('(prefers-reduced-motion: reduce)').matches,
        getCanvasContainer: () => holder,
      }),
    ],
  });

  useEffect(() => {
    document.body.append(holder);
    return () => {
      holder.remove();
      // Nothing else ends the extension's animation loop.
      manager.getExtension(EpicModeExtension).setOptions({ active: false });
    };
  }, [manager, holder]);

  return (
    <Remirror
      manager={manager}
      label="Valentine"
      placeholder="Type something."
    />
  );
}
