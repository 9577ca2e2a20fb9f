patch:
  ore:
    Tin: {worth: 5}
