# What tells a speaker's name from other words before a colon. All are in lower case, without points.

# These introduce a remark, and never name a speaker.
remarks: [note, notes, nb, ps, pps, edit, update, fyi, btw, eg, ie, re, fw, fwd, cc, bcc, todo, to do, tldr, "tl;dr", warning, caution,
  important, reminder, tip, hint, example, for example, correction, disclaimer, action item, action items, next steps, see also, http, https,
  "yes", "no", well, sure, sorry, thanks, also, finally, otherwise, anyway, actually, however, ok, okay, image, photo, figure, caption]

# These usually introduce a value. One names a speaker only if it comes back, and mostly before sentences.
fields: [subject, title, topic, date, time, day, when, where, location, place, venue, duration, agenda, attendees, participants, present,
  summary, transcript, recording, from, to, sent, name, address, phone, tel, mobile, email, e-mail, link, url, website, source, file,
  attachment, price, prices, cost, total, subtotal, tax, discount, budget, amount, quantity, qty, size, sizes, color, colour, colors, colours,
  material, brand, dimensions, width, height, length, depth, weight, condition, item, items, product, sku, id, code, order, order number,
  ref, reference, status, delivery, shipping, payment, deadline, description, details, option, options, step, pros, cons, reason, result,
  error, problem, issue, solution, question, answer, comment, comments, first, second, third]

# A name that holds one of these, and is not capitalised throughout, is the start of a sentence.
sentence_words: [i, we, you, he, she, it, they, this, that, these, those, here, there, "here's", "it's", "that's", what, which, how, why,
  is, are, was, were, be, have, has, had, can, will, would, should, need, want, like, said, says, wrote, asked, see, try, use, look, please,
  follows, following, thing, things, one, two, three, four, more, another, few, quick, just, so, but, if, not, about, for, with, in, "on",
  changed, added, removed, created, joined, left, pinned]

# These stay in lower case inside a name.
particles: [van, von, der, den, de, del, della, di, da, dos, du, la, le, al, el, bin, ibn, ter, of, from, at, and, the]
