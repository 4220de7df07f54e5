# Labelled by nlg-refexp; check it before you train on it.
id: call
items:
  rome-pm: {type: flight, destination: Rome, date: 'March 4, 2027', departure: '7:30 pm', refundable: 'no', price: 95
      EUR, currency: EUR, seats_left: '9'}
utterances:
- speaker: Ann
  text: I have a 7:30 pm flight to Rome for €95.
  acts: [open-option]
  mentions:
  - items: [rome-pm]
    says: [type, price, destination, departure]
    form: indefinite
    text: a 7:30 pm flight to Rome for €95
    role: object
- speaker: Bo
  text: I'll take it.
  acts: [commit]
  mentions:
  - items: [rome-pm]
    says: []
    form: pronoun
    text: it
    role: object
