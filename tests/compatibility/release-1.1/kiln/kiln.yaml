pot:
  Jug: {burst: 3d6x2+1, glaze: shiny}
  Cup: {burst: 4d6dl1, formerly: [Mug, Beaker]}
  Urn: {burst: 2d6!>=5max1}
  Dish: {burst: 2d6ro1mi3}
  Vase: {burst: "2d{0,0,1,5}+4dF"}
  Tile: {burst: 2d6!max2newcs>=5}
screen:
  Paper Screen: {thickness: 2}
