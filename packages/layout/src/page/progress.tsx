import { type ReactNode, useEffect, useState } from 'react';
import { useSlots } from '../context.ts';

const DELAY = 200;
const MINIMUM = 0.08;
const SPEED = 200;
const TRICKLE_RATE = 0.02;
const TRICKLE_SPEED = 800;
/** Only the end of the wait fills the bar. */
const MAXIMUM = 0.994;

/** Times the progress bar. */
export function Progress({ pending }: { pending: boolean }): ReactNode {
  const { ProgressBar } = useSlots();
  const [value, setValue] = useState(0);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const trickle = (next: number) => {
      setValue(next);
      timer = setTimeout(trickle, TRICKLE_SPEED, Math.min(next + TRICKLE_RATE, MAXIMUM));
    };
    setValue((shown) => (shown && !pending ? 1 : 0));
    timer = pending ? setTimeout(trickle, DELAY, MINIMUM) : setTimeout(setValue, SPEED, 0);
    return () => clearTimeout(timer);
  }, [pending]);

  return value > 0 && <ProgressBar value={value} speed={SPEED} />;
}
