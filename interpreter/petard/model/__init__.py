"""Checked rules: types, values, the intermediate form and declarations. The checker builds them."""
