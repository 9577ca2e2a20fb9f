part:
  head: {group: head}
  upper_body: {group: upper_body}
  lower_body: {group: lower_body}
  left_arm: {group: limb}
  right_arm: {group: limb}
  left_leg: {group: limb, leg: true}
  right_leg: {group: limb, leg: true}
  left_hand: {group: extremity}
  right_hand: {group: extremity}
  left_foot: {group: extremity, leg: true}
  right_foot: {group: extremity, leg: true}
  left_foreleg: {group: limb, leg: true}
  right_foreleg: {group: limb, leg: true}
  left_forepaw: {group: extremity, leg: true}
  right_forepaw: {group: extremity, leg: true}
  tail: {group: extremity}

body:
  Human:
    parts: [head, upper_body, lower_body, left_arm, right_arm, left_leg, right_leg,
            left_hand, right_hand, left_foot, right_foot]
  Quadruped:
    description: A sample. It walks on all four limbs, so a pressure mine hits them all in full.
    parts: [head, upper_body, lower_body, left_foreleg, right_foreleg, left_leg, right_leg,
            left_forepaw, right_forepaw, left_foot, right_foot, tail]
