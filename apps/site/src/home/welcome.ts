/** The home editor's document. The page also shows it while the editor loads. */
export const WELCOME =
  '<h2>This is a real editor</h2>' +
  '<p>Select a word and make it <strong>bold</strong>. Start a line with a dash and a space for a list. The HTML below follows along.</p>' +
  '<p>Your turn:</p>';
