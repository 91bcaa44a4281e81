/** Repeatable random picks, so that a failure can be run again. */
function createRandom(seed: number) {
  let state = seed;
  return <Item>(items: Item[]): Item => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

/** Lines of what people type without meaning any formatting: each kind once, in an order and with values of the seed's. */
export function ordinaryProse(seed: number): string[] {
  const pick = createRandom(seed);
  const digit = () => pick([...'123456789']);
  const word = () => pick(['site', 'notes', 'data', 'next', 'docs']);
  const phrases = [
    `${pick(['10', '8', '23'])}:${pick(['30', '00', '3'])}`,
    `${pick(['1/2', '1/4', '3/4'])}${digit()}`,
    `2026-1${pick([...'012'])}-0${digit()}`,
    `(step 8) (a), (c) (r)`,
    `[${digit()}] {x} <b>x</b>`,
    `drive ${pick([...'DCX'])}: is`,
    `C:\\${word()}\\a_b_c`,
    `~/${word()} ~/${word()}`,
    `_${word()}_${word()}/*.js *.ts`,
    `~${digit()} to ~${digit()}0`,
    `${digit()}*${digit()}*4 x^2 != -1`,
    `--${word()} a->b ...`,
    `https://web.dev/${word()}_a_b?q=1:3`,
    `${word()}@example.org`,
    `#${digit()} & 5% $${digit()} <3`,
    `${word()}.md :/ 3 :${digit()}`,
  ];

  const lines: string[] = [];
  while (phrases.length > 0) {
    const take = () => phrases.splice(phrases.indexOf(pick(phrases)), 1);
    lines.push(['At', ...take(), ...take()].join(' '));
  }
  return [...lines, `${pick(['2024', '31', '8'])}. ${word()}`];
}
