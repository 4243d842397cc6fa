/**
 * Writes any text so that pdflatex sets it. Only characters that its fonts are known to have are left as they are.
 * Others get a command, or are taken apart into a letter and its accents, or at worst are shown by their code.
 */

/** Reads pairs of a character and a command's name, as in "≤le ≥ge". */
const commands = (pairs: string, write: (name: string) => string): [string, string][] =>
  pairs.split(/ +/).map((pair) => [pair.slice(0, 1), write(pair.slice(1))]);

const TEXT = `\\backslash ~asciitilde ^asciicircum <less >greater |bar "quotedbl \`asciigrave …ellipsis °degree №numero \
§section ¶paragraph ©copyright ®registered ™trademark €euro £sterling ¥yen ¢cent ₩won ₫dong ₦naira ₱peso ฿baht •bullet \
†dagger ‡daggerdbl ‰perthousand –endash —emdash ‘quoteleft ’quoteright ʼquoteright “quotedblleft ”quotedblright`;

/** What only the encoding T1 has. */
const WESTERN = `ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi đdj ĐDJ ðdh ÐDH þth ÞTH ŋng ŊNG «guillemotleft »guillemotright \
‹guilsinglleft ›guilsinglright „quotedblbase ‚quotesinglbase ¡textexclamdown ¿textquestiondown`;

const MATH = `αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma \
ςvarsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi \
ΩOmega ≈approx ×times ÷div ±pm ∓mp ·cdot ⋅cdot ≤le ≥ge ⩽leqslant ⩾geqslant ≠ne ≡equiv ∼sim ≪ll ≫gg ∞infty ∅emptyset \
∈in ∉notin ⊂subset ⊆subseteq ∪cup ∩cap ∧wedge ∨vee ¬neg ∀forall ∃exists ∑sum ∏prod ∫int √surd ∂partial ∇nabla →to \
←gets ↑uparrow ↓downarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ✓checkmark ✔checkmark ✗times ✕times \
★bigstar ○circ ●bullet □square ■blacksquare △triangle ▲blacktriangle ♠spadesuit ♣clubsuit ♥heartsuit ♦diamondsuit`;

const SYMBOLS = new Map([
  ...commands(TEXT, (name) => `\\text${name}{}`),
  ...commands(WESTERN, (name) => `\\UseTextSymbol{T1}{\\${name}}`),
  ...commands(MATH, (name) => `$\\${name}$`),
  // These look like Latin letters or ASCII signs, or have a code that everyone knows.
  ...commands("ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX οo ‐- ‒- ―--- ′$'$ −$-$ ₴UAH ₸KZT ₹INR ₺TRY ₪ILS", String),
  ...[..."{}$&#%_"].map((c): [string, string] => [c, `\\${c}`]),
  // After a line break, these would be taken for its options.
  ...[..."[]*"].map((c): [string, string] => [c, `{${c}}`]),
  ["₽", "\\mbox{\\rlap{\\rule[.4ex]{.42em}{.05em}}P}"],
]);

/** By the code of the combining character. */
const ACCENTS: Record<number, string> = {
  768: "`",
  769: "'",
  770: "^",
  771: "~",
  772: "=",
  774: "u",
  775: ".",
  776: '"',
  778: "r",
  779: "H",
  780: "v",
  803: "d",
  806: "textcommabelow",
  807: "c",
  808: "k",
};

/** ASCII, and the Cyrillic of the encoding T2A. */
const NATIVE = /[ -~Ё-ЌЎ-яё-ќўџҐ-ғҖ-қҢңҪҫҮ-ҳҶҷҺһӘәӨө]/;
const LOWERED = /[₀-ₜᵢ-ᵪⱼ]/;
const RAISED = /[¹²³ªº⁰-ⁿʰ-ʸᴬ-ᵡᶜᶠᶻ]/;

function character(c: string): string {
  const symbol = SYMBOLS.get(c);
  if (symbol !== undefined) return symbol;
  if (NATIVE.test(c)) return c;
  if (/[\s\p{Cc}]/u.test(c)) return " ";
  if (/[\p{Cf}\p{Variation_Selector}]/u.test(c)) return "";
  const plain = c.normalize("NFKD");
  const code = c.codePointAt(0) ?? 0;
  if (plain === c) return `{\\scriptsize[U+${code.toString(16).toUpperCase().padStart(4, "0")}]}`;
  const [above = "", below] = plain.split("⁄");
  if (below !== undefined) return `\\textsuperscript{${above}}/\\textsubscript{${below}}`;
  if (LOWERED.test(c)) return `\\textsubscript{${letters(plain)}}`;
  return RAISED.test(c) ? `\\textsuperscript{${letters(plain)}}` : letters(plain);
}

/** A character with its accents, unless it is a bare digit, Latin letter or space, which need no care. */
const CLUSTER = /.\p{M}+|[^\dA-Za-z ]/gsu;

/** Puts each letter's accents on it. Those that TeX lacks are dropped. */
function letters(text: string): string {
  return text.replace(CLUSTER, (cluster) => {
    const [base = "", ...marks] = cluster;
    const bare = character(base);
    // Greek is set as mathematics, which has its own form of the one accent that Greek needs.
    if (bare.startsWith("$")) return marks.includes("\u0301") ? `$\\acute{${bare.slice(1, -1)}}$` : bare;
    // An accent above must sit right on its letter, and those below come first in a cluster.
    const accents = marks.reverse().flatMap((mark) => ACCENTS[mark.charCodeAt(0)] ?? []);
    return accents.reduce((letter, accent) => `\\${accent}{${letter}}`, bare);
  });
}

/** A run of characters this long may be broken at every tenth, where its line of source ends too. */
const LONG_RUN = /\S{27,}/gu;

export function texText(text: string): string {
  return text
    .normalize("NFC")
    .replace(LONG_RUN, (run) => run.replace(/.{10}(?!$)/gu, "$&\u200B"))
    .replace(/(^|[\s(≈])-(?=\d)/g, "$1−")
    .split(/\u200B+/)
    .map((part) => letters(part))
    .join("\\allowbreak\n")
    .replace(/([-,'])(?=\1)/g, "$1{}"); // two of these would be joined into a dash or a quotation mark
}
