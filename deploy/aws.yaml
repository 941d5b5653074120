AWSTemplateFormatVersion: '2010-09-09'
Description: The user pool and the buckets of an Aerodeck shop. Test and live each need a stack.

Parameters:
  ShopUrl:
    Type: String
    Description: SHOP_URL, such as https://shop.example
    AllowedPattern: https://[a-z0-9.-]+(:[0-9]+)?
    ConstraintDescription: must be https:// and a host in small letters, with no slash at the end
  SignInDomain:
    Type: String
    Description: A name that is free in this region, for <name>.auth.<region>.amazoncognito.com
    AllowedPattern: (?!.*(aws|amazon|cognito))[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?
    ConstraintDescription: must be small letters, digits and hyphens, without aws, amazon or cognito
  SesIdentity:
    Type: String
    Description: A domain or address that Amazon SES has verified in this region
    MinLength: 3
  MailFrom:
    Type: String
    Description: The sender of sign-up codes, which that identity must cover
    AllowedPattern: .+@.+
  TeamReleases:
    Type: String
    Description: Whether teams release through the server, which must then write to the bucket
    AllowedValues: ['on', 'off']
    Default: 'off'

  # Each provider is offered if its id is given.
  AmazonClientId: { Type: String, Default: '' }
  AmazonClientSecret: { Type: String, Default: '', NoEcho: true }
  AppleServicesId: { Type: String, Default: '' }
  AppleTeamId: { Type: String, Default: '' }
  AppleKeyId: { Type: String, Default: '' }
  ApplePrivateKey: { Type: String, Default: '', NoEcho: true }
  FacebookAppId: { Type: String, Default: '' }
  FacebookAppSecret: { Type: String, Default: '', NoEcho: true }
  GoogleClientId: { Type: String, Default: '' }
  GoogleClientSecret: { Type: String, Default: '', NoEcho: true }

Conditions:
  ServerReleases: !Equals [!Ref TeamReleases, 'on']
  HasAmazon: !Not [!Equals [!Ref AmazonClientId, '']]
  HasApple: !Not [!Equals [!Ref AppleServicesId, '']]
  HasFacebook: !Not [!Equals [!Ref FacebookAppId, '']]
  HasGoogle: !Not [!Equals [!Ref GoogleClientId, '']]
  HasProviders: !Or
    - !Condition HasAmazon
    - !Condition HasApple
    - !Condition HasFacebook
    - !Condition HasGoogle

Resources:
  UserPool:
    Type: AWS::Cognito::UserPool
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      UserPoolName: !Ref AWS::StackName
      DeletionProtection: ACTIVE
      UsernameAttributes: [email]
      UsernameConfiguration: { CaseSensitive: false }
      Schema:
        - { Name: email, AttributeDataType: String, Required: true, Mutable: true }
      AdminCreateUserConfig: { AllowAdminCreateUserOnly: false }
      # This sends a code. A verified address opens licences, so nothing else may verify one.
      AutoVerifiedAttributes: [email]
      VerificationMessageTemplate: { DefaultEmailOption: CONFIRM_WITH_CODE }
      UserAttributeUpdateSettings:
        AttributesRequireVerificationBeforeUpdate: [email]
      AccountRecoverySetting:
        RecoveryMechanisms:
          - { Name: verified_email, Priority: 1 }
      # The form shows COGNITO_PASSWORD_MIN_LENGTH and COGNITO_PASSWORD_REQUIRES. Change both sides.
      Policies:
        PasswordPolicy:
          MinimumLength: 10
          RequireLowercase: false
          RequireUppercase: false
          RequireNumbers: false
          RequireSymbols: false
      MfaConfiguration: OPTIONAL
      EnabledMfas: [SOFTWARE_TOKEN_MFA]
      DeviceConfiguration:
        ChallengeRequiredOnNewDevice: true
        DeviceOnlyRememberedOnUserPrompt: true
      EmailConfiguration:
        EmailSendingAccount: DEVELOPER
        From: !Ref MailFrom
        SourceArn: !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/${SesIdentity}

  Domain:
    Type: AWS::Cognito::UserPoolDomain
    Properties:
      UserPoolId: !Ref UserPool
      Domain: !Ref SignInDomain

  Client:
    Type: AWS::Cognito::UserPoolClient
    Properties:
      UserPoolId: !Ref UserPool
      ClientName: shop
      GenerateSecret: false
      ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH, ALLOW_REFRESH_TOKEN_AUTH]
      PreventUserExistenceErrors: ENABLED
      EnableTokenRevocation: true
      IdTokenValidity: 1
      AccessTokenValidity: 1
      RefreshTokenValidity: 30
      TokenValidityUnits: { IdToken: hours, AccessToken: hours, RefreshToken: days }
      # What customers edit and providers map. Reading is not limited: the scopes need it all.
      WriteAttributes: [email, name]
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [code]
      AllowedOAuthScopes: [openid, email, profile, aws.cognito.signin.user.admin]
      CallbackURLs: [!Sub '${ShopUrl}/sign-in']
      LogoutURLs: [!Sub '${ShopUrl}/']
      SupportedIdentityProviders:
        - COGNITO
        - !If [HasAmazon, !Ref Amazon, !Ref AWS::NoValue]
        - !If [HasApple, !Ref Apple, !Ref AWS::NoValue]
        - !If [HasFacebook, !Ref Facebook, !Ref AWS::NoValue]
        - !If [HasGoogle, !Ref Google, !Ref AWS::NoValue]

  # Amazon and Facebook do not vouch for an address, so the shop mails a code of its own.
  Amazon:
    Type: AWS::Cognito::UserPoolIdentityProvider
    Condition: HasAmazon
    Properties:
      UserPoolId: !Ref UserPool
      ProviderName: LoginWithAmazon
      ProviderType: LoginWithAmazon
      ProviderDetails:
        client_id: !Ref AmazonClientId
        client_secret: !Ref AmazonClientSecret
        authorize_scopes: profile
      AttributeMapping: { email: email }

  Apple:
    Type: AWS::Cognito::UserPoolIdentityProvider
    Condition: HasApple
    Properties:
      UserPoolId: !Ref UserPool
      ProviderName: SignInWithApple
      ProviderType: SignInWithApple
      ProviderDetails:
        client_id: !Ref AppleServicesId
        team_id: !Ref AppleTeamId
        key_id: !Ref AppleKeyId
        private_key: !Ref ApplePrivateKey
        authorize_scopes: email
      AttributeMapping: { email: email, email_verified: email_verified }

  Facebook:
    Type: AWS::Cognito::UserPoolIdentityProvider
    Condition: HasFacebook
    Properties:
      UserPoolId: !Ref UserPool
      ProviderName: Facebook
      ProviderType: Facebook
      ProviderDetails:
        client_id: !Ref FacebookAppId
        client_secret: !Ref FacebookAppSecret
        authorize_scopes: public_profile,email
      AttributeMapping: { email: email }

  Google:
    Type: AWS::Cognito::UserPoolIdentityProvider
    Condition: HasGoogle
    Properties:
      UserPoolId: !Ref UserPool
      ProviderName: Google
      ProviderType: Google
      ProviderDetails:
        client_id: !Ref GoogleClientId
        client_secret: !Ref GoogleClientSecret
        authorize_scopes: openid email
      AttributeMapping: { email: email, email_verified: email_verified }

  # Neither bucket needs CORS. The shop serves the modules, and a download is a plain link.
  Releases:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      VersioningConfiguration: { Status: Enabled }
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            NoncurrentVersionExpiration: { NoncurrentDays: 30 }

  Downloads:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      VersioningConfiguration: { Status: Enabled }
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            NoncurrentVersionExpiration: { NoncurrentDays: 30 }
            AbortIncompleteMultipartUpload: { DaysAfterInitiation: 1 }

  ReleasesPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Releases
      PolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Deny
            Principal: '*'
            Action: s3:*
            Resource: [!GetAtt Releases.Arn, !Sub '${Releases.Arn}/*']
            Condition: { Bool: { 'aws:SecureTransport': 'false' } }

  DownloadsPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Downloads
      PolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Deny
            Principal: '*'
            Action: s3:*
            Resource: [!GetAtt Downloads.Arn, !Sub '${Downloads.Arn}/*']
            Condition: { Bool: { 'aws:SecureTransport': 'false' } }

  # The users' keys are made by hand, so that the stack holds no secret of theirs.
  ServerUser:
    Type: AWS::IAM::User
    Properties:
      UserName: !Sub ${AWS::StackName}-server
      Policies:
        - PolicyName: serve
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              # Without this, S3 answers 403 for a file that is not there.
              - Effect: Allow
                Action: s3:ListBucket
                Resource: [!GetAtt Releases.Arn, !GetAtt Downloads.Arn]
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${Releases.Arn}/*
              - !If
                - ServerReleases
                - Effect: Allow
                  Action: s3:PutObject
                  Resource: !Sub ${Releases.Arn}/*
                  # It may add files, and never replace one.
                  Condition: { 'Null': { 's3:if-none-match': 'false' } }
                - !Ref AWS::NoValue
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:AbortMultipartUpload]
                Resource: !Sub ${Downloads.Arn}/*

  ReleaseUser:
    Type: AWS::IAM::User
    Properties:
      UserName: !Sub ${AWS::StackName}-release
      Policies:
        - PolicyName: release
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Releases.Arn
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
                Resource: !Sub ${Releases.Arn}/*

# An output's name can have no underscore, so its description spells the setting.
Outputs:
  CognitoUserPoolId:
    Description: COGNITO_USER_POOL_ID
    Value: !Ref UserPool
  CognitoClientId:
    Description: COGNITO_CLIENT_ID
    Value: !Ref Client
  CognitoDomain:
    Description: COGNITO_DOMAIN
    Value: !Sub ${Domain}.auth.${AWS::Region}.amazoncognito.com
  CognitoProviders:
    Description: COGNITO_PROVIDERS
    Condition: HasProviders
    Value: !Join
      - ''
      - - !If [HasAmazon, 'amazon,', '']
        - !If [HasApple, 'apple,', '']
        - !If [HasFacebook, 'facebook,', '']
        - !If [HasGoogle, 'google', '']
  AwsRegion:
    Description: AWS_REGION
    Value: !Ref AWS::Region
  ReleaseStore:
    Description: RELEASE_STORE
    Value: !Sub s3://${Releases}
  DownloadStore:
    Description: DOWNLOAD_STORE
    Value: !Sub s3://${Downloads}
  TeamReleases:
    Description: TEAM_RELEASES
    Value: !Ref TeamReleases
