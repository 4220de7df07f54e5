name: bikes
noun: bike
attributes:
  color: {say: first}
  basket: {role: flag, after: "{}", say: first, words: {yes: with a basket, no: without a basket}}
  pickup: {role: time, say: first, order: 1, words: {"12:00 pm": noon}}
  price: {role: money, say: first, per: a day}
