# Messages that a release has shown, and that nothing shows now. A stored catalog may still have them.

key-set-member = set { case-name }
key-fin = fin
key-extra = extra digit
key-refuted = false by an inner chain
key-start = start
key-order = order
