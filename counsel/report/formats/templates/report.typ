// Draws the layout that pdf.py passes in. Strings are placed as they are and never evaluated.
#let data = json(bytes(sys.inputs.layout))
#let (ink, muted, accent, rule, tint) = ("ink", "muted", "accent", "rule", "tint").map(n => rgb(data.colours.at(n)))
#let colour(tone) = rgb(data.tones.at(tone).first())
#let ground(tone) = rgb(data.tones.at(tone).last())

#set document(title: data.kicker + ": " + data.title, author: "Counsel", date: datetime(..data.dated))
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, lang: data.language, hyphenate: false, ligatures: false)
#set par(leading: 0.55em, spacing: 0.9em)
#set page(
  paper: "a4",
  margin: (x: 22mm, top: 24mm, bottom: 22mm),
  header: text(8pt, muted, align(right, data.marking)),
  footer: context text(8pt, muted)[#data.footer #h(1fr) #counter(page).display("1 / 1", both: true)],
)

// A word that no line can hold may break anywhere. Any other stays whole, even at a hyphen or a slash, so that a
// search for a quote finds it.
#let words(string, longest: 70, whole: false) = {
  show regex("\S{" + str(longest) + ",}"): it => it.text.clusters().map(box).join()
  if whole { string.split("\n").map(line => line.split(" ").map(word => {
    if word.len() < longest and word.contains(regex("[-/–—]")) { box(word) } else { word }
  }).join(" ")).join(linebreak()) } else { string }
}
#let cell(one, longest: 22) = {
  if one.code { text(font: "DejaVu Sans Mono", size: 7.5pt, one.text) }
  else if one.tone == none { words(one.text, longest: longest) }
  else { text(colour(one.tone), weight: "semibold", words(one.text, longest: longest)) }
}
#let tag(one) = box(
  fill: ground(one.tone), inset: (x: 4pt), outset: (y: 3pt), radius: 2pt,
  text(8.5pt, colour(one.tone), weight: "semibold", one.text),
)

#show heading.where(level: 1): it => block(
  above: 2em, below: 1em, sticky: true, width: 100%, inset: (bottom: 5pt), stroke: (bottom: 0.6pt + accent),
  text(15pt, accent, weight: "semibold", it.body),
)
#show heading.where(level: 2): it => block(
  above: 1.4em, below: 0.7em, sticky: true, text(12.5pt, accent, weight: "semibold", it.body),
)
#show heading.where(level: 3): it => text(11pt, it.body)

// What is short stays on one page; what is long has to run over.
#let kept(size, body, ..style) = block(breakable: size > 2200, width: 100%, ..style, body)

#let draw = (
  Heading: one => {
    if one.new_page { pagebreak(weak: true) }
    let title = heading(level: one.level, bookmarked: one.level < 3, words(one.text, longest: 35))
    let tagged = grid(columns: (1fr, auto), column-gutter: 10pt, title, one.tags.map(tag).join(h(4pt)))
    if one.level < 3 { title } else { block(above: 1.5em, below: 0.7em, sticky: true, tagged) }
  },
  Paragraph: one => {
    set text(9pt, muted) if one.small
    par(if one.label != "" { strong(one.label) + " " } + words(one.text))
  },
  Banner: one => kept(
    one.text.len(), fill: ground(one.tone), stroke: (left: 3pt + colour(one.tone)), inset: 10pt,
    par(text(14pt, colour(one.tone), weight: "bold", one.title)) + par(words(one.text)),
  ),
  Quote: one => kept(
    one.text.len(), stroke: (left: 1.5pt + accent), inset: (left: 10pt, y: 2pt),
    par(text(10pt, words(one.text, whole: true))) + v(-2pt) + par(text(8.5pt, muted, words(one.source))),
  ),
  Particulars: one => kept(
    one.rows.map(row => row.last().text.len() + 100).sum(),
    text(9.5pt, grid(
      columns: (one.label_share * 1%, 1fr), column-gutter: 8pt, row-gutter: 0.65em,
      ..one.rows.map(((label, value)) => (text(muted, label), cell(value, longest: 45))).flatten(),
    )),
  ),
  Table: one => {
    let long = one.rows.flatten().any(one => one.text.len() > 600)
    text(9.5pt, table(
      columns: one.widths.map(width => width * 1fr),
      stroke: (x, y) => (bottom: 0.4pt + rule),
      fill: (x, y) => if y == 0 { tint },
      inset: (x: 5pt, y: 4.5pt),
      table.header(..one.header.map(title => text(8.5pt, muted, weight: "semibold", title))),
      ..one.rows.flatten().map(one => table.cell(breakable: long, cell(one))),
    ))
  },
)

#block(below: 0.8em, text(10pt, accent, tracking: 0.04em, upper(data.kicker)))
#block(below: 0.9em, text(21pt, weight: "semibold", words(data.title, longest: 35)))
// A finding or a step stays together: a short block holds on to the next, up to the following heading.
#for (one, next) in data.blocks.zip(data.blocks.slice(1) + (none,)) {
  let is-short = one.kind in ("Paragraph", "Quote", "Banner") and one.text.len() < 900
  let is-one-row = one.kind == "Table" and one.rows.len() == 1
  let holds = (is-short or is-one-row) and next != none and next.kind != "Heading"
  if holds { block(sticky: true, width: 100%, draw.at(one.kind)(one)) } else { draw.at(one.kind)(one) }
}
