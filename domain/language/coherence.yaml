# Hobbs's coherence relations and question-answer, between an earlier utterance and a later one.
# `nucleus` is the more central of the two, as in RST. `shift` is what the later one does to the focus stack:
# a subordinating relation pushes, and a coordinating one opens a sibling.
relations:
  explanation: {nucleus: earlier, shift: push}
  elaboration: {nucleus: earlier, shift: push}
  result: {nucleus: earlier, shift: sibling}
  parallel: {nucleus: both, shift: sibling}
  occasion: {nucleus: both, shift: sibling}
  question-answer: {nucleus: later, shift: stay}
  other: {nucleus: null, shift: stay}

# Connectives, in classes that share their evidence. They count among the first few words of an utterance.
connectives:
  consequence: >-
    therefore, thus, hence, consequently, as a result, as a consequence, accordingly, that's why, that is why,
    which means, that means, this means, this led, for this reason
  reason: because, cause, cos, cuz, since, after all, the reason, due to
  addition: also, too, likewise, similarly, in addition, additionally, moreover, furthermore, another, plus, besides
  contrast: but, however, whereas, meanwhile, on the other hand, in contrast, by contrast, or
  sequence: then, next, after, afterwards, later, finally, subsequently, eventually, soon
  detail: for example, for instance, in particular, specifically, in other words, i mean, in fact, namely

# How the corpora's labels map to ours. Any label that is not here is `other`.
gum:
  # By which of the two is the nucleus.
  earlier:
    causal-cause: explanation
    causal-result: result
    explanation-evidence: explanation
    explanation-justify: explanation
    explanation-motivation: explanation
    elaboration-additional: elaboration
    elaboration-attribute: elaboration
    restatement-partial: elaboration
  later:
    causal-cause: result
    causal-result: explanation
    topic-question: question-answer
  both:
    joint-list: parallel
    joint-disjunction: parallel
    adversative-contrast: parallel
    joint-sequence: occasion
    restatement-repetition: elaboration
molweni:
  QAP: question-answer
  Result: result
  Explanation: explanation
  Elaboration: elaboration
  Q-Elab: elaboration
  Clarification_question: elaboration
  Continuation: parallel
  Parallel: parallel
  Contrast: parallel
  Alternation: parallel
  Narration: occasion
