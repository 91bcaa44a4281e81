/** The home editor's document. The page also shows it while the editor loads. */
export const WELCOME =
  '<h2>This is a real editor</h2>' +
  '<p>Select a word and make it <strong>bold</strong>, or start a line with <code>-</code> and a space.</p>' +
  '<p>Your turn:</p>';
