recipe: default.v1
assistant_id: shop
language: en

# Keywords train in seconds. For real use, put a trained classifier such as DIETClassifier here.
pipeline:
  - name: KeywordIntentClassifier
    case_sensitive: false
  - name: FallbackClassifier
    threshold: 0.5

policies:
  - name: RulePolicy
