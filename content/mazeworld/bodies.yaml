part:
  head: {group: head}
  upper_body: {label: upper body, group: upper_body}
  lower_body: {label: lower body, group: lower_body}
  left_arm: {label: left arm, group: limb}
  right_arm: {label: right arm, group: limb}
  left_leg: {label: left leg, group: limb, leg: true}
  right_leg: {label: right leg, group: limb, leg: true}
  left_hand: {label: left hand, group: extremity}
  right_hand: {label: right hand, group: extremity}
  left_foot: {label: left foot, group: extremity, leg: true}
  right_foot: {label: right foot, group: extremity, leg: true}
  left_foreleg: {label: left foreleg, group: limb, leg: true}
  right_foreleg: {label: right foreleg, group: limb, leg: true}
  left_forepaw: {label: left forepaw, group: extremity, leg: true}
  right_forepaw: {label: right forepaw, group: extremity, leg: true}
  tail: {group: extremity}

body:
  Human:
    parts: [head, upper_body, lower_body, left_arm, right_arm, left_leg, right_leg,
            left_hand, right_hand, left_foot, right_foot]
  Quadruped:
    description: A sample. It walks on all four limbs, so a pressure mine hits them all in full.
    parts: [head, upper_body, lower_body, left_foreleg, right_foreleg, left_leg, right_leg,
            left_forepaw, right_forepaw, left_foot, right_foot, tail]
