// Looks an answer up in the tables of tables.py. What is right, and why not, was decided there.

const LIGATURES = { œ: "oe", æ: "ae", ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** As `words_of` in words/spelling.py. */
function typedWords(typed) {
  const lower = typed
    .replace(/[ʼ´]/g, "'")
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, "")
    .normalize("NFKC")
    .toLowerCase();
  const spelt = [...lower].map((letter) => LIGATURES[letter] ?? letter).join("");
  return spelt.replace(/[\u0300-\u036f]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The keys under which a spelling may be listed, the most exact first. */
function keysOf(spelling, ownLetters) {
  const letters = [...spelling].map((letter) =>
    ownLetters.includes(letter)
      ? letter
      : letter
          .normalize("NFD")
          .replace(/[\u0300-\u036f]/g, "")
          .normalize("NFC"),
  );
  const blanked = letters.map((_, at) => [...letters.slice(0, at), "?", ...letters.slice(at + 1)].join(""));
  return [[`=${spelling}`], [`~${letters.join("")}`], blanked];
}

/**
 * `{verdict, rank, own}` if the word's table has this answer. The lower the rank, the more exact the match.
 * `own` tells the teacher's word from its synonyms and plurals.
 */
export function lookUp({ articles, rows, ownLetters }, word, typed) {
  const words = typedWords(typed);
  const readings = articles.flatMap((article, column) =>
    words.length > article.length && article.every((part, at) => words[at] === part)
      ? [{ column, keys: keysOf(words.slice(article.length).join(""), ownLetters) }]
      : [],
  );
  for (const rank of [0, 1, 2])
    for (const { column, keys } of readings) {
      const row = keys[rank].map((key) => word.answers[key]).find((found) => found !== undefined);
      if (row !== undefined) return { verdict: rows[row][column], rank, own: keys[1][0] === word.own };
    }
  return null;
}
