# Stands in for Paddle's description in the test of the checker.
paths:
  /customers:
    post:
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [email] }
      responses:
        '201':
          content:
            application/json:
              schema: { properties: { data: { properties: { id: { type: string } } } } }
