# Prices as catalogues write them, beyond the words in english.yaml that users say too.
marks:
  kr: [kr, kronor, kroner]  # Swedish, Norwegian, Danish or Icelandic
  AED: [dhs, dirham, dirhams]
  BDT: [৳, tk, taka]
  CHF: [fr, sfr]
  CNY: [元]
  EGP: [e£]
  GHS: [₵, gh₵]
  HUF: [forint, forints]
  IDR: [rp, rupiah]
  JPY: [円, jp¥]
  KES: [ksh]
  KRW: [원, won]
  KZT: [₸]
  MYR: [rm, ringgit]
  NGN: [naira]
  PLN: [zl, zloty]
  RON: [lei]
  RUB: [руб, rubles, roubles]
  SAR: [sr]
  SGD: [sg$]
  THB: [baht]
  TRY: [tl]
  TWD: [nt$]
  UAH: [грн]
  USD: [usd$]
  VND: [đ]
  ZAR: [r, rand]
shared_symbols: {kr: [SEK, NOK, DKK, ISK], rs: [PKR, LKR, NPR, MUR], £: [EGP]}
# In a column's name.
names: {canadian dollar: CAD, australian dollar: AUD, new zealand dollar: NZD, singapore dollar: SGD, hong kong dollar: HKD,
  swiss franc: CHF, saudi riyal: SAR, mexican peso: MXN, pakistani rupee: PKR, sri lankan rupee: LKR, sterling: GBP}
words_that_are_codes: [all, top, cup, pen, gel, mop, try, bob, mad, sos, r, fr, rm, sr, tl, won, rub, bam, ats, dem, std, ltl]
magnitudes: {k: 1000, thousand: 1000, lakh: 100000, lakhs: 100000, lac: 100000, m: 1000000, mn: 1000000, million: 1000000,
  cr: 10000000, crore: 10000000, crores: 10000000, bn: 1000000000, billion: 1000000000}
free: [free of charge, no charge, complimentary, gratis]
on_request: .*\b(call|ask|contact|request|enquire|inquire|quote|application|market|varies|variable|negotiable|offers?|custom|poa|mp|soon|sold)\b.*|p\.o\.a\.?
periods: {mth: a month, wk: a week, annum: a year, pa: a year, pppn: per person per night, quarter: per quarter,
  quarterly: per quarter, session: per session, adult: per adult, guest: per guest, head: per head, user: per user}
# Periods that follow an amount with no "per".
adverbs: [pppn, pp, pcm, pw, pa, nightly, daily, weekly, monthly, quarterly, yearly, annually, hourly]
