"""The pages of docs/, shown inside the product."""
